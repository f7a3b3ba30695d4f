#pragma once

#include "project/model/Project.h"

// A script as writers type it: "Name: line", 名前：「せりふ」 or 名前「せりふ」.

namespace tsumiki {

struct ScriptLine {
    /// Empty for a line with no name.
    QString speaker = {};
    QString text = {};

    bool operator==(const ScriptLine&) const = default;
};

/// One of `known` is a name whatever it looks like.
std::vector<ScriptLine> linesOfScript(const QString& script, const QStringList& known = {});

/// A list of `say` actions. A speaker whom the game has already keeps their face, and their name's translations.
Json messagesOfScript(const Project& project, const QString& script);

} // namespace tsumiki
