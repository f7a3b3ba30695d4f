#include "tests/support/editor/Studio.h"

#include "editor/play/ConsolePanel.h"
#include "editor/shell/ProjectTree.h"
#include "editor/widgets/Viewport.h"
#include "importers/heights/HeightText.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/desktop/OverlayItems.h"

#include <QClipboard>
#include <QJSValue>
#include <QMenuBar>
#include <QQuickItem>

namespace tsumiki {

Studio::Studio(const Project& project)
{
    if (const auto created = createProject(folder(), project); !created)
        qFatal("%s", qPrintable(created.error()));
    // Without a GPU, smoothing comes a while after each frame, and a picture would depend on when it was taken.
    editor().preview().setSmoothsEdges(false);
    // The next studio begins with both views.
    QObject::connect(&window, &QObject::destroyed, [] { QSettings().remove("map"); });
    window.setGeometry(0, 0, 1280, 720);
    window.projectCommands().open(folder());
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, 30'000))
        qFatal("The window did not become active.");
}

GameView& Studio::view() const
{
    return window.findChild<Viewport*>("mainViewport")->view();
}

QString Studio::console() const
{
    return window.findChild<ConsolePanel*>()->toPlainText();
}

QByteArray Studio::heights() const
{
    return writeHeightText(editor().cursor().map()->heights(), ',');
}

void Studio::takeFocus()
{
    // What the server has yet to say of a closed dialog would otherwise come later, and take the focus away again.
    QGuiApplication::sync();
    window.activateWindow();
    QGuiApplication::sync();
    QVERIFY(eventually([this] { return window.isActiveWindow(); }));
}

void Studio::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the focus back when a dialog closes.
    QGuiApplication::sync();
    if (!QApplication::activeWindow())
        takeFocus();
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Studio::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Studio::click(const QString& name)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible()
            && (button->objectName() == name
                || (!button->actions().isEmpty() && button->actions().first()->objectName() == name)))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("No button is called " + name));
}

void Studio::type(const QString& name, const QString& text)
{
    auto* field = shown<QWidget>(name);
    QVERIFY2(field, qPrintable(name));
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text + '\r');
}

void Studio::choose(const QString& comboBox, const QString& text)
{
    auto* box = shown<QComboBox>(comboBox);
    QVERIFY2(box && box->findText(text) >= 0, qPrintable(comboBox + ": " + text));
    QTest::keyClick(box, Qt::Key_Space);
    QVERIFY2(QApplication::activePopupWidget(), qPrintable(comboBox));
    auto* list = QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
    list->setCurrentIndex(list->model()->index(box->findText(text), 0));
    QTest::keyClick(list, Qt::Key_Return);
    takeFocus();
}

void Studio::trigger(const QString& name)
{
    QList<QAction*> left = window.menuBar()->actions();
    while (!left.isEmpty() && left.first()->objectName() != name) {
        if (const QMenu* menu = QMenu::menuInAction(left.takeFirst()))
            left << menu->actions();
    }
    QVERIFY2(!left.isEmpty() && left.first()->isEnabled(), qPrintable(name));
    left.first()->trigger();
}

void Studio::showTab(const QString& title)
{
    QTabBar* tabs = window.findChild<QTabWidget*>()->tabBar();
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == title)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }
    QCoreApplication::processEvents();
}

void Studio::drop(const FileSet& files)
{
    QList<QUrl> urls;
    for (const auto& [name, bytes] : files) {
        QVERIFY(writeFile(scratch.filePath(name), bytes));
        urls << QUrl::fromLocalFile(scratch.filePath(name));
    }
    QMimeData data;
    data.setUrls(urls);
    dropOn(window, data, {600, 300});
}

void Studio::clickCell(core::Cell cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, inGrid(cell));
}

QPoint Studio::inGrid(core::Cell cell) const
{
    return grid().gridLayout().rectOf({cell.column, cell.row, 1, 1}).center();
}

void Studio::dragInGrid(const std::vector<core::Cell>& cells, Qt::KeyboardModifiers modifiers)
{
    QList<QPoint> points;
    for (const core::Cell cell : cells)
        points << inGrid(cell);
    dragMouse(grid().viewport(), points, modifiers);
}

void Studio::dragFromTree(const QString& name, QWidget* target, QPoint point)
{
    const QAbstractItemModel* model = window.findChild<ProjectTree*>()->view().model();
    const QModelIndex item
        = model->match(model->index(0, 0), Qt::DisplayRole, name, -1, Qt::MatchExactly | Qt::MatchRecursive).last();
    const std::unique_ptr<QMimeData> data(model->mimeData({item}));
    dropOn(editor(), *data, target->mapTo(&editor(), point));
}

GameView& Studio::shownView() const
{
    return shown<Viewport>()->view();
}

void Studio::clickOverlay(const QString& name)
{
    const auto isEnabled = [&] {
        const QQuickItem* item = overlayItem(view(), name);
        return item && item->property("part").value<QJSValue>().property("isEnabled").toBool();
    };
    QVERIFY2(eventually(isEnabled), qPrintable(name));
    QTest::mouseClick(&view(), Qt::LeftButton, {}, placeOf(*overlayItem(view(), name)).center().toPoint());
}

QPoint Studio::inViewport(core::Cell cell) const
{
    const core::Vec3 top = editor().cursor().map()->heights().topOf(cell);
    const QPointF point
        = editor().preview().session().scene().frame().camera.project(QVector3D(top.x, top.y, top.z) / 1000);
    return QPointF((point.x() + 1) * view().width() / 2, (1 - point.y()) * view().height() / 2).toPoint();
}

QImage Studio::viewportPicture() const
{
    const auto isSettled = [this] {
        return view().size() == window.findChild<Viewport*>("mainViewport")->size() && editor().preview().isUpToDate();
    };
    QTest::qWait(0);
    return eventually(isSettled) && !view().grabWindow().isNull() && eventually(isSettled) ? view().grabWindow()
                                                                                           : QImage();
}

bool Studio::play()
{
    press(Qt::Key_F5);
    return player()
        && eventually([this] { return player()->session().fault() || player()->session().status().step > 0; });
}

bool Studio::waitTicks(int ticks)
{
    const int until = player()->session().status().step + ticks;
    return eventually([&] { return player()->session().status().step >= until; });
}

Json Studio::snapshot()
{
    Session& session = player()->session();
    session.requestReport();
    return session.wait() ? Json::parse(session.report()) : Json();
}

QModelIndex rowNamed(const QAbstractItemView& list, const QString& text)
{
    const QAbstractItemModel& model = *list.model();
    return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

void clickRowNamed(QAbstractItemView& list, const QString& text)
{
    const QModelIndex row = rowNamed(list, text);
    QVERIFY2(row.isValid(), qPrintable(text));
    list.scrollTo(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(row).center());
}

void dropOn(QWidget& target, const QMimeData& data, QPoint point)
{
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QApplication::sendEvent(&target, &release);
}

void answerFile(const QString& path)
{
    onDialog<QFileDialog>([path](QFileDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void answerName(const QString& name)
{
    onDialog<QInputDialog>([name](QInputDialog& dialog) {
        dialog.setTextValue(name);
        dialog.accept();
    });
}

} // namespace tsumiki
