#pragma once

#include "editor/widgets/FieldEditors.h"
#include "graphics/scenery/Tilesets.h"

#include <QDialog>

class QListWidget;

namespace tsumiki {

/// Shows the faces of the project's sheets, and its other pictures, to click one.
class FacePicker : public QDialog {
    Q_OBJECT

public:
    /// Names are written as `PictureName` does.
    FacePicker(const Project& project, const QString& present, QWidget* parent);

    /// Nothing if the user cancels, and an empty name for no face.
    std::optional<QString> ask();

private:
    void showSheet();

    Project m_project;
    Tilesets m_sprites;
    QString m_present;
    /// The names of the pictures on each row of `m_sheets`.
    std::vector<QStringList> m_names;
    QListWidget* m_sheets;
    QListWidget* m_faces;
};

/// A button that shows the face, and opens the picker.
FieldEditor faceEditor(SettingsForm& form, const QString& key);

} // namespace tsumiki
