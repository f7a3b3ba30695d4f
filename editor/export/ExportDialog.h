#pragma once

#include "editor/export/RoomChart.h"
#include "editor/exporting/Export.h"

#include <QDialog>

class QButtonGroup;
class QLabel;

namespace tsumiki {

/// Shows what stands in a game's way and what makes it large, writes it, and offers to play the result.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` returns when the user has asked for that.
    static constexpr int kWantsLargeBudget = 2;

    /// All that it shows and can write. Making it is slow, and can be done on any thread.
    struct Offer {
        Offer(const Project& game, const ProjectFolder& folder);

        Project project;
        ExportCheck check;
        std::vector<FileRoom> files;
        /// A small game is packed beforehand, so that its sizes can be shown. A large one would take too long.
        std::map<Target, Result<QByteArray>> packed;
    };

    /// `playtested` is what is known of whether it can be won.
    ExportDialog(Offer offer, const QString& folder, const QString& playtested, QWidget* parent);

private:
    QWidget* createTargets();
    QWidget* createSizes() const;
    void write();
    /// Nothing if the user cancels.
    std::optional<Result<>> writeInBackground(Target target, const QString& path);
    void keepForRuns();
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
