#pragma once

#include "editor/edits/Recolouring.h"
#include "editor/sprites/SheetDialog.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace tsumiki {

class Swatches;

/// Swaps some of a sprite's colours for others, in a copy that a kind wears or players can choose, or in place.
class SwapColoursDialog : public SheetDialog {
    Q_OBJECT

public:
    /// Null if the user cancels, or has been told that the sprite's image cannot be read.
    static std::unique_ptr<SwapColoursDialog> create(Document& document, const QString& sprite, QWidget* parent);

    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// With and without shades.
    using Recolourings = std::array<Recolouring, 2>;

    SwapColoursDialog(Document& document, QString sprite, QImage sample, Recolourings recolourings, QWidget* parent);

    void addColourRows();
    void addWearerRows();
    Recolouring& recolouring();
    void replaceWith(QRgb colour);
    void changeInPlace();
    void listColours();
    void showResult();

    QString m_original;
    /// A few of its frames side by side, as they are.
    QImage m_sample;
    Recolourings m_recolourings;
    QLabel* m_picture;
    Swatches* m_from;
    Swatches* m_to;
    QCheckBox* m_shades;
    QComboBox* m_kind;
    QComboBox* m_slot;
    QPushButton* m_makeLook;
    QPushButton* m_inPlace;
};

} // namespace tsumiki
