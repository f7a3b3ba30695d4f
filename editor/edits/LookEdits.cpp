#include "editor/edits/LookEdits.h"

#include <QFileInfo>

namespace tsumiki {

void addLookOptions(Document& document, const QString& slot, const std::vector<Placeable>& sources)
{
    const auto add = [&](std::vector<LookOption>& options) {
        for (const Placeable& source : sources) {
            const bool isAsset = source.type == Placeable::Type::Model || source.type == Placeable::Type::Image;
            const QString label = isAsset ? QFileInfo(source.name).completeBaseName() : source.name;
            options.push_back({.id = freeLookId(options, label),
                               .label = label,
                               .appearance = appearanceOf(document.project(), source)});
        }
    };
    editLookOptions(document, slot, add, Text::tr("Add options"));
}

void editLookOptions(Document& document, const QString& slot, const std::function<void(std::vector<LookOption>&)>& edit,
                     const QString& undoText, int gesture)
{
    const auto editSlot = [&](Settings& settings) {
        LookSlot& edited = settings.meta.looks[slot];
        const QStringList before = edited.ids();
        edit(edited.options);
        const QStringList after = edited.ids();
        if (after.isEmpty())
            edited.defaultValue.reset();
        else if (!edited.defaultValue || !after.contains(*edited.defaultValue))
            edited.defaultValue = after.value(
                after.size() == before.size() ? before.indexOf(edited.defaultValue.value_or(QString())) : 0,
                after.first());
    };
    document.editSettings(editSlot, undoText, gesture);
}

QString freeLookId(const std::vector<LookOption>& options, const QString& wanted)
{
    return freeName(LookSlot{.options = options}.ids(), wanted);
}

} // namespace tsumiki
