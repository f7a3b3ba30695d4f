#pragma once

#include "editor/importing/Import.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QRadioButton;

namespace tsumiki {

class FormLayout;
class Thumbnails;

/// What the import dialog asks about a model: how its colours are meant, which texture it wears, and whether its skins
/// become looks.
class ModelChoices : public QWidget {
    Q_OBJECT

public:
    explicit ModelChoices(Thumbnails& thumbnails);

    /// `imported` outlasts this, and is changed as the choices are.
    void showImported(ImportedFile& imported);

Q_SIGNALS:
    void changed();

private:
    void chooseColours(bool isSrgb);
    void chooseTexture(int index);

    Thumbnails& m_thumbnails;
    FormLayout* m_form;
    /// Linear, then sRGB.
    std::array<QRadioButton*, 2> m_colours{};
    QWidget* m_colourRow;
    QComboBox* m_texture;
    QCheckBox* m_looks;
    ImportedFile* m_imported = nullptr;
    /// Each as it was before it took a texture here, and which that is.
    std::map<const ImportedFile*, std::pair<ImportedFile, int>> m_untextured;
};

} // namespace tsumiki
