#include "References.h"

namespace tsumiki {
namespace {

constexpr std::array kQuotes{'\'', '"', '`'};

/// Visits every string that names an asset: a sound of `meta.sounds`, or a file of any `appearance`.
void visitNames(Json& value, const QString& path, const std::function<void(Json&, const QString&)>& visit)
{
    if (value.is_string()
        && (path.startsWith("meta.sounds.") || path.endsWith(".appearance.model")
            || path.endsWith(".appearance.texture")))
        visit(value, path);
    if (!value.is_structured())
        return;
    for (const auto& member : value.items())
        visitNames(member.value(), (path.isEmpty() ? path : path + '.') + QString::fromStdString(member.key()), visit);
}

QByteArray quoted(const QString& name, char quote)
{
    return quote + name.toUtf8() + quote;
}

} // namespace

std::vector<Reference> referencesInSettings(const Json& settings)
{
    std::vector<Reference> references;
    Json copy = settings;
    visitNames(copy, {}, [&](const Json& name, const QString& path) {
        references.push_back({name.get<QString>(), kSettingsFile, path});
    });
    return references;
}

std::vector<Reference> usesOf(const Project& project, const QString& asset)
{
    std::vector<Reference> uses = referencesInSettings(project.settings);
    std::erase_if(uses, [&](const Reference& reference) { return reference.asset != asset; });
    for (const QString& file : {kRulesFile, kVisualFile}) {
        const QByteArrayList lines
            = project.files.contains(file) ? project.files.at(file).split('\n') : QByteArrayList();
        for (qsizetype line = 0; line < lines.size(); ++line) {
            if (std::any_of(kQuotes.begin(), kQuotes.end(),
                            [&](char quote) { return lines[line].contains(quoted(asset, quote)); }))
                uses.push_back({asset, file, QString::number(line + 1)});
        }
    }
    return uses;
}

void renameAsset(Project& project, const QString& from, const QString& to)
{
    if (auto file = project.files.extract(kAssetFolder + from))
        project.files[kAssetFolder + to] = file.mapped();
    visitNames(project.settings, {}, [&](Json& name, const QString&) {
        if (name.get<QString>() == from)
            name = to;
    });
    for (const QString& file : {kRulesFile, kVisualFile}) {
        for (const char quote : kQuotes) {
            if (project.files.contains(file))
                project.files[file].replace(quoted(from, quote), quoted(to, quote));
        }
    }
}

} // namespace tsumiki
