#pragma once

#include "editor/widgets/SettingsForm.h"

namespace tsumiki {

/// The widget that edits one key of a form.
struct FieldEditor {
    QWidget* widget = nullptr;
    /// Brings it up to date.
    std::function<void()> show;
    bool hasOwnLabel = false;
};

/// What the row shows: the key's value, or what its absence means.
Json shownValue(const SettingsForm& form, const QString& key, const Field& field, const Row& row);

/// The one that suits a field's description. `field` and `row` outlast it.
FieldEditor editorFor(SettingsForm& form, const QString& key, const Field& field, const Row& row);

/// The first choice stands for an absent key.
FieldEditor choiceEditor(SettingsForm& form, const QString& key, const std::function<std::vector<Choice>()>& choices,
                         const std::function<void(Json& record)>& followUp = {});

} // namespace tsumiki
