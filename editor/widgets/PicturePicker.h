#pragma once

#include "editor/widgets/FieldEditors.h"
#include "editor/widgets/PictureIcons.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace tsumiki {

/// Shows the frames of the project's sheets, its other pictures and our icons, to click one.
class PicturePicker : public QDialog {
    Q_OBJECT

public:
    /// Which comes first, and how large they are.
    enum class Wanted { Face, Icon };

    /// Names are written as `PictureName` does.
    PicturePicker(const Project& project, Wanted wanted, const QString& present, QWidget* parent);

    /// Nothing if the user cancels, and an empty name for no picture.
    std::optional<QString> ask();

private:
    void addSheetsOf(const Project& project);
    void addOurIcons(const Project& project);
    /// Those of the current sheet, or those of every sheet that the filter finds.
    QStringList namesToShow() const;
    void showSheet();

    PictureIcons m_icons;
    QString m_present;
    /// The names of the pictures on each row of `m_sheets`.
    std::vector<QStringList> m_names;
    QLineEdit* m_words;
    QListWidget* m_sheets;
    QListWidget* m_pictures;
};

/// A button that shows the picture, and opens the picker. `whenEmpty` is a row's `automatic`.
FieldEditor pictureEditor(SettingsForm& form, const QString& key, PicturePicker::Wanted wanted,
                          const char* whenEmpty = nullptr);

} // namespace tsumiki
