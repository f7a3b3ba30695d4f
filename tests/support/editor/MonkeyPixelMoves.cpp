#include "editor/sprites/PixelView.h"
#include "editor/sprites/SpritesPanel.h"
#include "editor/sprites/Swatches.h"
#include "tests/files/Samples.h"
#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {
namespace {

class PixelMover : public MonkeyMover {
public:
    using MonkeyMover::MonkeyMover;

    MonkeyMoves moves() const override
    {
        MonkeyMoves all{{"a new character", [this] { return changes([this] { addCharacter(); }); }, 1},
                        {"swap colours", [this] { return swapColours(); }, 1},
                        {"move pixels", [this] { return movePixels(); }, 1},
                        {"draw a tile", [this] { return drawTile(); }, 1},
                        {"slice the rest of a folder", [this] { return sliceRest(); }, 1}};
        for (const char* tool : {"pixel-pencil", "pixel-eraser", "pixel-fill", "pixel-line"})
            all << MonkeyMove{tool, [this, tool] { return drawWith(tool); }, 1};
        for (const char* edit : {"pixel-cut", "pixel-paste", "pixel-flip-across", "pixel-add-frame"})
            all << MonkeyMove{
                edit, [this, edit] { return openEditor() && changes([&] { command(edit, {}, &panel()); }); }, 1};
        return all;
    }

private:
    SpritesPanel& panel() const { return *m_studio.window.findChild<SpritesPanel*>(); }
    PixelView& view() const { return *m_studio.window.findChild<PixelView*>(); }

    void addCharacter() const
    {
        showTab("show-sprite");
        command("new-character", {}, &panel());
        m_hands.settle();
    }

    bool openEditor() const
    {
        if (project().sprites().empty())
            addCharacter();
        showTab("show-sprite");
        command("draw-mode", {}, &panel());
        command(m_hands.pick(QStringList{"pixel-mirror", "pixel-onion-skin", "pixel-tiled", "pixel-copy"}), {},
                &panel());
        m_hands.settle();
        return view().isVisible();
    }

    QPoint anyPixel() const
    {
        const QRectF frame = view().sceneRect();
        const double across = m_hands.roll(100) / 100.0;
        return view().mapFromScene(across * frame.width(), m_hands.roll(100) / 100.0 * frame.height());
    }

    void dragAnywhere() const
    {
        const QPoint from = anyPixel();
        dragMouse(view().viewport(), {from, anyPixel()});
    }

    bool drawWith(const QString& tool) const
    {
        if (!openEditor())
            return false;
        auto* colours = m_studio.window.findChild<Swatches*>("standardColours");
        colours->setCurrentRow(m_hands.roll(colours->count()));
        if (m_hands.roll(3) == 0) {
            command("pixel-eyedropper", {}, &panel());
            dragAnywhere();
        }
        command(tool, {}, &panel());
        return changes([this] { dragAnywhere(); });
    }

    bool movePixels() const
    {
        if (!openEditor())
            return false;
        command("pixel-select", {}, &panel());
        dragAnywhere();
        if (m_hands.roll(2) == 0)
            command("pixel-select-all", {}, &panel());
        return changes([this] { dragAnywhere(); });
    }

    bool swapColours() const
    {
        if (!openEditor())
            return false;
        m_hands.answerWith([this](QDialog& dialog) {
            auto* colours = dialog.findChild<Swatches*>("newColours");
            if (!colours)
                return m_hands.agree(dialog);
            colours->setCurrentRow(m_hands.roll(colours->count()));
            dialog.findChild<QPushButton*>(m_hands.roll(2) == 0 ? "makeLook" : "inPlace")->click();
            dialog.reject();
        });
        return changes([this] { panel().findChild<QAction*>("swap-colours")->trigger(); });
    }

    bool drawTile() const
    {
        showTab("show-map");
        const auto count = std::ssize(project().settings.materials);
        if (count == 0)
            return false;
        MapTools& tools = m_studio.editor().tools();
        Brush brush = tools.brush();
        brush.material = 1 + m_hands.roll(count);
        tools.setBrush(brush);
        command(m_hands.roll(2) == 0 ? "draw-top" : "draw-side", {}, &m_studio.window);
        m_hands.settle();
        return view().isVisible() && changes([this] { dragAnywhere(); });
    }

    bool sliceRest() const
    {
        showTab("show-map");
        const QString stem = QString::number(m_hands.roll(3));
        QMimeData folder;
        folder.setUrls({QUrl::fromLocalFile(
            folderWith({{"tiles" + stem + ".png", encoded(sheetOfColours({"red", "blue"}, 8, 2), "PNG")},
                        {"photo" + stem + ".jpg", encoded(sheetOfColours({"lime", "white"}, 16, 1), "JPEG")}}))});
        m_hands.answerWith([this](QDialog& dialog) { m_hands.agree(dialog); });
        dropOn(m_studio.window, folder, {600, 300});
        m_hands.settle();
        auto* button = m_studio.shown<QPushButton>(m_hands.roll(2) == 0 ? "sliceByHand" : "sliceRest");
        return button && changes([button] { button->click(); });
    }
};

} // namespace

std::unique_ptr<MonkeyMover> pixelMover(Studio& studio, MonkeyHands& hands)
{
    return std::make_unique<PixelMover>(studio, hands);
}

} // namespace tsumiki
