#include "themes/GameFont.h"

#include <QThreadStorage>

namespace tsumiki {

std::optional<FontFile> fontOf(const Project& project)
{
    const std::optional<QString>& name = project.settings.meta.font;
    const std::optional<QByteArray> file = name ? project.file(kAssetFolder + *name) : std::nullopt;
    if (!file)
        return std::nullopt;
    // It is asked for after every edit, and unpacking a Japanese font takes a tenth of a second.
    // Under MinGW, a `thread_local` would be freed before its destructor has run.
    static QThreadStorage<std::pair<QByteArray, std::optional<FontFile>>> ofThreads;
    auto& latest = ofThreads.localData();
    if (latest.first != *file) {
        const Result<FontFile> font = FontFile::read(*file);
        latest = {*file, font ? std::optional(*font) : std::nullopt};
    }
    return latest.second;
}

} // namespace tsumiki
