#pragma once

#include "editor/exporting/Export.h"

#include <QDialog>

class QButtonGroup;
class QLabel;

namespace tsumiki {

/// Shows what stands in a game's way and what makes it large, writes it, and offers to play the result.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// All that it shows and can write. Making it is slow, and can be done on any thread.
    struct Offer {
        Offer(const Project& project, const ProjectFolder& folder);

        const Result<QByteArray>& bytesFor(Target target) const;

        ExportCheck check;
        /// The game's own files, the largest first.
        std::vector<std::pair<qint64, QString>> sizes;
        Result<QByteArray> page;
        Result<QByteArray> site;
        Result<QByteArray> bundle;
    };

    /// `playtested` is what is known of whether it can be won.
    ExportDialog(Offer offer, const QString& folder, const QString& playtested, QWidget* parent);

private:
    QWidget* createTargets();
    QWidget* createSizes() const;
    void write();
    void playResult();

    Offer m_offer;
    QString m_folder;
    QString m_written;
    Target m_writtenTarget = Target::Web;
    /// A button's id is its place among the choices.
    QButtonGroup* m_targets;
    QLabel* m_outcome;
    QPushButton* m_play;
};

} // namespace tsumiki
