#include "Actions.h"

#include "Icons.h"
#include "Result.h"

#include <QFile>
#include <QRegularExpression>

namespace tsumiki {

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, parent);
    decorate(action, name, shortcut);
    return action;
}

void decorate(QAction* action, const QString& name, const QKeySequence& shortcut)
{

    action->setObjectName(name);
    action->setIconText(withoutMnemonic(action->text()));
    action->setToolTip(action->iconText());
    action->setShortcut(shortcut);
    if (QFile::exists(":/icons/" + name + ".svg"))
        action->setIcon(icon(name));
    if (!shortcut.isEmpty())
        action->setToolTip(fill("%1 (%2)", action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
}

QString withoutMnemonic(QString text)
{
    // Japanese puts it in brackets after the words.
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString escapeMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace tsumiki
