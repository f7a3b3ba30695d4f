#include "NameCommands.h"

#include "Audit.h"
#include "Dialogs.h"

#include <QInputDialog>
#include <QMessageBox>

namespace tsumiki {

QString askName(QWidget* parent, const QString& title, const QString& present,
                const std::function<Result<>(const QString&)>& check)
{
    for (QString wanted = present;;) {
        wanted = QInputDialog::getText(parent, title, Text::tr("Name:"), QLineEdit::Normal, wanted).trimmed();
        if (wanted.isEmpty() || wanted == present)
            return {};
        if (succeeded(check(wanted), parent, Text::tr("That name cannot be used.")))
            return wanted;
    }
}

Result<> checkFreeName(const Project& project, Named what, const QString& name)
{
    return exists(project, what, name) ? failure(Text::tr("\"%1\" is taken. Choose another name."), name)
                                       : checkName(name);
}

QString askAndRename(QWidget* parent, Document& document, Named what, const QString& name)
{
    QString wanted = askName(parent, Text::tr("Rename"), name, [&](const QString& typed) {
        const Result<> isLegal
            = what == Named::Asset ? checkAssetName(typed, document.project().assets()[name]) : Result<>();
        return isLegal.and_then([&] { return checkFreeName(document.project(), what, typed); });
    });
    if (!wanted.isEmpty())
        document.editProject([&](Project& project) { renameEverywhere(project, what, name, wanted); },
                             Text::tr("Rename"));
    return wanted;
}

void askAndRemove(QWidget* parent, Document& document, Named what, const QString& name)
{
    constexpr int mostListed = 12;
    QStringList places;
    for (const Reference& use : usesOf(document.project(), what, name))
        places << use.text();
    if (!places.isEmpty()) {
        QMessageBox box(QMessageBox::Warning, Text::tr("Delete"), {}, QMessageBox::Yes | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.setText(
            fill(Text::tr("%1 is used in:\n\n%2\n\nDelete it anyway?"), name, places.mid(0, mostListed).join('\n')));
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Yes)
            return;
    }
    document.editProject([&](Project& project) { removeNamed(project, what, name); }, Text::tr("Delete"));
}

} // namespace tsumiki
