#include "editor/edits/ModelEdits.h"

#include "editor/edits/LookEdits.h"
#include "editor/edits/NewKinds.h"
#include "importers/fit/Characters.h"
#include "media/ModelNames.h"
#include "project/storage/TextFiles.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tsumiki {

QStringList unusedClipsOf(const Project& project, const QString& model)
{
    QString texts;
    for (const auto& [path, bytes] : filesOf(project)) {
        if (!path.startsWith(kAssetFolder) && !path.startsWith(kSpriteFolder))
            texts += scriptText(bytes);
    }
    QStringList clips = ModelNames::ofGlb(project.file(kAssetFolder + model).value_or(QByteArray())).clips;
    const Json roles = guessRoles(clips);
    // A name also finds a clip that only ends with it.
    static const QRegularExpression separator("[|_]");
    clips.removeIf([&](const QString& clip) {
        const QRegularExpression named(fill(R"(["'`](%1|%2)["'`])", QRegularExpression::escape(clip),
                                            QRegularExpression::escape(clip.section(separator, -1))),
                                       QRegularExpression::CaseInsensitiveOption);
        return std::count(roles.begin(), roles.end(), Json(clip)) > 0 || texts.contains(named);
    });
    return clips;
}

Result<> dropClips(Document& document, const QString& model, const QStringList& clips)
{
    const QString path = kAssetFolder + model;
    return withoutClips(document.project().file(path).value_or(QByteArray()), clips).map([&](const Fitted& fitted) {
        document.changeFiles({{path, fitted.bytes}}, Text::tr("Drop unused clips"));
    });
}

void addSkinLooks(Project& project, const QString& model, const QStringList& images)
{
    LookSlot slot;
    for (const QString& image : images) {
        const QString label = QFileInfo(image).completeBaseName();
        Appearance skin = modelAppearance(project, model);
        skin.texture = image;
        slot.options.push_back({.id = freeLookId(slot.options, label), .label = label, .appearance = skin});
    }
    slot.defaultValue = slot.ids().value(0);
    Dictionary<LookSlot>& looks = project.settings.meta.looks;
    const QString name = freeName(looks.names(), QFileInfo(model).completeBaseName());
    looks[name] = slot;
}

Appearance appearanceOfModel(const Project& project, const QString& model)
{
    for (const auto& [name, slot] : project.settings.meta.looks) {
        const auto showsIt = [&](const LookOption& option) { return option.appearance.model == model; };
        if (slot.options.size() > 1 && std::all_of(slot.options.begin(), slot.options.end(), showsIt))
            return {.look = name};
    }
    return modelAppearance(project, model);
}

} // namespace tsumiki
