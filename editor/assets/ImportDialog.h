#pragma once

#include "editor/importing/Import.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace tsumiki {

class ModelChoices;
class Thumbnails;

/// Shows what an import would do to each file, before and after side by side, and lets its name be changed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` returns where the user wants the game made large, and the files planned again.
    static constexpr int kMakeLarge = QDialog::Accepted + 1;

    /// `taken` are the names of the assets that the project has.
    ImportDialog(std::vector<ImportedFile> importedFiles, QStringList taken, Thumbnails& thumbnails, QWidget* parent);

    const std::vector<ImportedFile>& importedFiles() const { return m_importedFiles; }
    /// Of a new plan for the same files. One sound's share changes with another's.
    void takeSounds(const std::vector<ImportedFile>& planned);

Q_SIGNALS:
    void musicChosen(const QString& source, bool isMusic);

private:
    struct Side {
        QLabel* picture;
        QLabel* text;
    };

    Side addSide(QBoxLayout& row, const QString& title);
    QWidget* createLargeOffer();
    void showVerdicts();
    void showImported(int index);
    void showPicture(const Side& side, AssetType type, const QByteArray& bytes);
    void checkNames();

    std::vector<ImportedFile> m_importedFiles;
    QStringList m_taken;
    Thumbnails& m_thumbnails;
    QListWidget* m_files;
    Side m_before{};
    Side m_after{};
    ModelChoices* m_choices;
    QCheckBox* m_isMusic;
    QLineEdit* m_name;
    QLabel* m_nameNote;
    QWidget* m_largeOffer = nullptr;
    QPushButton* m_import = nullptr;
};

} // namespace tsumiki
