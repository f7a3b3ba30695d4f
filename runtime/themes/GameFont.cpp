#include "themes/GameFont.h"

namespace tsumiki {

std::optional<FontFile> fontOf(const Project& project)
{
    const std::optional<QString>& name = project.settings.meta.font;
    const auto file = name ? project.files.find(kAssetFolder + *name) : project.files.end();
    if (file == project.files.end())
        return std::nullopt;
    // It is asked for after every edit, and unpacking a Japanese font takes a tenth of a second.
    thread_local std::pair<QByteArray, std::optional<FontFile>> latest;
    if (latest.first != file->second) {
        const Result<FontFile> font = FontFile::read(file->second);
        latest = {file->second, font ? std::optional(*font) : std::nullopt};
    }
    return latest.second;
}

} // namespace tsumiki
