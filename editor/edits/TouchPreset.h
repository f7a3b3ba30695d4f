#pragma once

#include "project/model/Settings.h"

namespace tsumiki {

/// The four commonest things that a touch does, as a short form. It is not stored: it writes an ordinary event of the
/// kind, and is read back from that for as long as the author leaves the event as it is.
struct TouchPreset {
    enum class Result { None, Collect, Hurt, Win, Map };

    Result result = Result::None;
    int score = 1;
    std::optional<QString> map = {};
    /// That of the event's signal.
    std::optional<QString> sound = {};
    Source source = {};
};

TSUMIKI_DECLARE_RECORD(TouchPreset);

TouchPreset touchPresetOf(const Settings& settings, const QString& kind);
/// The kind exists.
void setTouchPreset(Settings& settings, const QString& kind, const TouchPreset& preset);

} // namespace tsumiki
