#include "editor/widgets/NameCommands.h"

#include "editor/edits/Stamps.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/ListFilter.h"
#include "importers/check/Audit.h"
#include "project/actions/LineNames.h"
#include "project/storage/FileNames.h"

#include <QComboBox>
#include <QCompleter>
#include <QInputDialog>
#include <QMessageBox>

namespace tsumiki {
namespace {

QString listOf(const Project& project, const std::vector<Reference>& uses)
{
    constexpr int mostListed = 12;
    QStringList places;
    for (auto use = uses.begin(); use != uses.end() && places.size() < mostListed; ++use)
        places << nameOfPlace(project, *use);
    return places.join('\n');
}

} // namespace

QString askName(QWidget* parent, const QString& title, const QString& present,
                const std::function<Result<>(const QString&)>& check, const QStringList& offered)
{
    for (QString wanted = present;;) {
        QInputDialog dialog(parent);
        dialog.setWindowTitle(title);
        dialog.setLabelText(Text::tr("Name:"));
        if (!offered.isEmpty()) {
            dialog.setComboBoxEditable(true);
            dialog.setComboBoxItems(offered);
            auto* box = dialog.findChild<QComboBox*>();
            box->completer()->setCompletionMode(QCompleter::PopupCompletion);
            box->completer()->setFilterMode(Qt::MatchContains);
            addChoiceFilter(box);
        }
        if (offered.isEmpty() || !wanted.isEmpty())
            dialog.setTextValue(wanted);
        wanted = dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
        if (wanted.isEmpty() || wanted == present)
            return {};
        if (succeeded(check(wanted), parent, Text::tr("That name cannot be used.")))
            return wanted;
    }
}

QString askChoice(QWidget* parent, const QString& title, const QString& label, const QStringList& names,
                  const QString& likeliest)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setComboBoxItems(names);
    dialog.setTextValue(names.contains(likeliest) ? likeliest : names.value(0));
    addChoiceFilter(dialog.findChild<QComboBox*>());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue() : QString();
}

Result<> checkFreeName(const Document& document, Named what, const QString& name, const QString& except)
{
    QStringList paths = document.project().paths();
    for (const auto& file : document.disk().unreadable())
        paths << file.first;
    paths.removeAll(pathOfNamed(what, except));
    const bool isTaken
        = exists(document.project(), what, name) || paths.contains(pathOfNamed(what, name), Qt::CaseInsensitive);
    if (isTaken)
        return failure(Text::tr("\"%1\" is taken. Choose another name."), name);
    return checkName(name).and_then([&] { return checkPortablePath(pathOfNamed(what, name), {}); });
}

QString askAndRename(QWidget* parent, Document& document, Named what, const QString& name)
{
    QString wanted = askName(parent, Text::tr("Rename"), name, [&](const QString& typed) {
        const Result<> isLegal
            = what == Named::Asset ? checkAssetName(typed, document.project().assets()[name]) : Result<>();
        return isLegal.and_then([&] { return checkFreeName(document, what, typed, name); });
    });
    if (wanted.isEmpty())
        return {};
    const auto rename = [&](Project& project) {
        renameEverywhere(project, what, name, wanted);
        renameInStamps(project, what, name, wanted);
    };
    document.editProject(rename, Text::tr("Rename"));
    if (const std::vector<Reference> left = usesOf(document.project(), what, name); !left.empty())
        showNote(
            parent, Text::tr("Rename"),
            fill(Text::tr("These lines still say \"%1\", since it may mean something else there. Check them:\n\n%2"),
                 name, listOf(document.project(), left)));
    return wanted;
}

bool mayRemove(QWidget* parent, const Project& project, const QString& name, const std::vector<Reference>& uses)
{
    if (uses.empty())
        return true;
    QMessageBox box(QMessageBox::Warning, Text::tr("Delete"), {}, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(fill(Text::tr("%1 is used in:\n\n%2\n\nDelete it anyway?"), name, listOf(project, uses)));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void askAndRemove(QWidget* parent, Document& document, Named what, const QString& name)
{
    if (mayRemove(parent, document.project(), name, usesOf(document.project(), what, name)))
        document.editProject([&](Project& project) { removeNamed(project, what, name); }, Text::tr("Delete"));
}

} // namespace tsumiki
