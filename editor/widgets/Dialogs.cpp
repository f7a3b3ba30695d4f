#include "editor/widgets/Dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace tsumiki {

using namespace std::chrono_literals;

namespace {

void showPlainly(QMessageBox::Icon icon, QWidget* parent, const QString& title, const QString& text)
{
    QMessageBox box(icon, title, {}, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.exec();
}

} // namespace

void showError(QWidget* parent, const QString& title, const QString& text)
{
    showPlainly(QMessageBox::Critical, parent, title, title + "\n\n" + text);
}

void showNote(QWidget* parent, const QString& title, const QString& text)
{
    showPlainly(QMessageBox::Information, parent, title, text);
}

bool askWhich(QWidget* parent, const QString& title, const QString& text, const QString& bold, const QString& safe)
{
    QMessageBox box(QMessageBox::Question, title, {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    const QPushButton* boldButton = box.addButton(bold, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(safe, QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == boldButton;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const QString& suffix)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& chosen) { dialog.setDefaultSuffix(chosen.section("*.", 1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool waitWithProgress(QWidget* parent, const QString& label,
                      const std::function<bool(std::chrono::milliseconds)>& isDone, const Progress& progress)
{
    if (isDone(100ms))
        return true;
    QProgressDialog dialog(label, Text::tr("Cancel"), 0, 0, parent);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (isDone(0ms)) {
            poll.stop();
            dialog.accept();
        } else if (const auto [done, total] = progress ? progress() : std::pair(0, 0); total > 1 && done < total) {
            dialog.setMaximum(total);
            dialog.setValue(done);
        }
    });
    poll.start(10ms);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace tsumiki
