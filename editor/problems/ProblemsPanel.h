#pragma once

#include "editor/importing/AssetMonitor.h"

#include <QListWidget>

namespace tsumiki {

/// What would keep the project from being exported. A click on a problem leads to its cause.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(AssetMonitor& monitor, QWidget* parent = nullptr);

Q_SIGNALS:
    void countChanged(int count);
    /// With no file, the cause is the asset that it names, or the assets as a whole.
    void causeChosen(const tsumiki::Reference& cause);

private:
    void list(const AssetMonitor& monitor);

    std::vector<Reference> m_causes;
};

} // namespace tsumiki
