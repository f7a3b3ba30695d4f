#pragma once

#include "editor/map/HeightGrid.h"
#include "editor/map/MapEditor.h"
#include "editor/map/MapPreview.h"
#include "editor/play/PlayControls.h"
#include "editor/shell/MainWindow.h"
#include "tests/support/Waiting.h"
#include "tests/support/host/Match.h"

#include <QTest>
#include <QtWidgets>

namespace tsumiki {

/// The real studio window, shown, with `project` saved in a folder of its own and open.
class Studio {
public:
    explicit Studio(const Project& project);

    QString folder() const { return scratch.filePath("ゲーム 1"); }
    MapEditor& editor() const { return *window.findChild<MapEditor*>(); }
    HeightGrid& grid() const { return *window.findChild<HeightGrid*>(); }
    GameView& view() const;
    /// That of whichever tab is open.
    GameView& shownView() const;
    Player* player() { return window.playControls().player(); }
    QString console() const;
    /// The edited map as CSV.
    QByteArray heights() const;

    /// Makes the window the active one, as a window manager does when a dialog closes.
    void takeFocus();
    /// To the window, so that its shortcuts apply.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void paste(const QString& text);
    /// The first widget of that name that is showing, or null.
    template<typename Widget> Widget* shown(const QString& name = {}) const
    {
        const QList<Widget*> all = window.findChildren<Widget*>(name);
        const auto found = std::find_if(all.begin(), all.end(), std::mem_fn(&QWidget::isVisible));
        return found == all.end() ? nullptr : *found;
    }
    /// A button, by its own name or its action's.
    void click(const QString& name);
    /// Chooses an item of the menus, by its action's name.
    void trigger(const QString& name);
    /// Into a spin box or a line edit, over what is there, with Enter after it.
    void type(const QString& name, const QString& text);
    void choose(const QString& comboBox, const QString& text);
    void showTab(const QString& title);
    /// Writes the files beside the project, and drops them on the window.
    void drop(const FileSet& files);
    void clickCell(core::Cell cell, Qt::KeyboardModifiers modifiers = {});
    QPoint inGrid(core::Cell cell) const;
    void dragInGrid(const std::vector<core::Cell>& cells, Qt::KeyboardModifiers modifiers = {});
    /// What a drag from the Project panel does, without the window system's part in it.
    void dragFromTree(const QString& name, QWidget* target, QPoint point);
    /// Clicks an item of the overlay, by its object name.
    void clickOverlay(const QString& name);
    /// Where the middle of a cell's top is in the viewport.
    QPoint inViewport(core::Cell cell) const;
    /// Once it shows the document as it is now.
    QImage viewportPicture() const;

    /// Presses F5 and waits for the first frame, or for a fault.
    [[nodiscard]] bool play();
    [[nodiscard]] bool waitTicks(int ticks);
    Json snapshot();

    QTemporaryDir scratch;
    MainWindow window;
};

/// Presses at the first point, moves through the rest, and releases.
template<typename Target>
void dragMouse(Target* target, const QList<QPoint>& points, Qt::KeyboardModifiers modifiers = {})
{
    QTest::mousePress(target, Qt::LeftButton, modifiers, points.first());
    for (const QPoint point : points)
        QTest::mouseMove(target, point);
    QTest::mouseRelease(target, Qt::LeftButton, modifiers, points.last());
}

/// The first row that has this text, at any depth. It is invalid where there is none.
QModelIndex rowNamed(const QAbstractItemView& list, const QString& text);
void clickRowNamed(QAbstractItemView& list, const QString& text);

void dropOn(QWidget& target, const QMimeData& data, QPoint point);
/// Types it into the next dialog that asks for a name.
void answerName(const QString& name);

/// Types it into the next file dialog.
void answerFile(const QString& path);

/// Has `act` answer the next modal dialog of this type.
template<typename Dialog> void onDialog(const std::function<void(Dialog&)>& act)
{
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, act] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            act(*dialog);
        }
    });
    poll->start(10);
}

} // namespace tsumiki
