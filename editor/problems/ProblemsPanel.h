#pragma once

#include "editor/problems/ProblemsModel.h"

#include <QTreeView>

namespace tsumiki {

/// What would keep the project from being exported, and the warnings. A click on one leads to its cause.
class ProblemsPanel : public QTreeView {
    Q_OBJECT

public:
    explicit ProblemsPanel(AssetMonitor& monitor, QWidget* parent = nullptr);

Q_SIGNALS:
    /// Warnings of one kind count once.
    void countChanged(int errors, int warnings);
    /// With no file, the cause is the asset that it names, or the assets as a whole.
    void causeChosen(const tsumiki::Reference& cause);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The groups that are open stay so, and the view keeps its place.
    void refresh();
    void follow(const QModelIndex& row);

    ProblemsModel* m_problems;
};

} // namespace tsumiki
