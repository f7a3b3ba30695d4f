#include "tests/support/editor/EventWriter.h"

#include "editor/widgets/CommandPalette.h"
#include "tests/support/Yard.h"

namespace tsumiki {
namespace {

void typeInAnyScript(QWidget* field, const QString& text)
{
    for (const QChar letter : text) {
        if (letter.unicode() < 128)
            QTest::keyClick(field, letter.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), Qt::NoModifier);
    }
}

} // namespace

EventWriter::EventWriter(const Project& project) : Studio(project)
{
    click("mapEvents");
}

EventWriter::EventWriter(const char* mapEvents) : EventWriter(Yard().mapEvents(mapEvents).project) {}

QStringList EventWriter::sentences() const
{
    QStringList lines;
    for (const QTreeWidgetItem* item = tree().topLevelItem(0); item; item = tree().itemBelow(item)) {
        QString line = item->text(0);
        for (const QTreeWidgetItem* parent = item->parent(); parent; parent = parent->parent())
            line.prepend('.');
        if (!item->text(0).startsWith('+'))
            lines << line;
    }
    return lines;
}

Json EventWriter::events()
{
    return window.document().map(kFirstMapName)->events();
}

QTreeWidgetItem* EventWriter::row(const QString& start) const
{
    return tree().findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
}

void EventWriter::clickRow(const QString& start)
{
    QVERIFY2(row(start), qPrintable(start + " in " + sentences().join('\n')));
    takeFocus();
    tree().scrollToItem(row(start));
    const QRect area = tree().visualItemRect(row(start));
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, {}, {area.left() + 15, area.center().y()});
}

void EventWriter::add(Qt::Key key, const QString& words)
{
    onDialog<CommandPalette>([words](CommandPalette& menu) {
        typeInAnyScript(menu.findChild<QLineEdit*>(), words + '\r');
        if (menu.isVisible())
            menu.reject();
    });
    press(key);
    takeFocus();
}

void EventWriter::chooseSort(const QString& value, const QString& item)
{
    click(value + "/sort");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY2(menu && menu->findChild<QAction*>(item), qPrintable(item));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->findChild<QAction*>(item)).center());
    QVERIFY2(!menu->isVisible(), qPrintable(item));
}

void EventWriter::write(const QString& text)
{
    for (const QChar letter : text) {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup && popup->focusWidget())
            popup = popup->focusWidget();
        typeInAnyScript(popup ? popup : QApplication::focusWidget(), letter);
    }
}

} // namespace tsumiki
