#pragma once

#include "Export.h"

#include <QDialog>

class QLabel;
class QRadioButton;

namespace tsumiki {

/// Shows what stands in a game's way and what makes it large, writes it, and offers to play the result.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `problems` are the messages of its audit.
    ExportDialog(Project project, const QString& folder, const QStringList& problems, QWidget* parent);

private:
    Target target() const;
    QWidget* createSizes() const;
    void write();
    void playResult();

    Project m_project;
    QString m_folder;
    QString m_written;
    Target m_writtenTarget = Target::Web;
    QRadioButton* m_web;
    QLabel* m_outcome;
    QPushButton* m_play;
};

} // namespace tsumiki
