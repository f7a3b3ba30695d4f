#pragma once

#include "AssetMonitor.h"

#include <QListWidget>

namespace tsumiki {

/// What would keep the project from being exported. A click on a problem leads to its cause.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(AssetMonitor& monitor, QWidget* parent = nullptr);

Q_SIGNALS:
    void countChanged(int count);
    /// An empty name stands for the assets as a whole.
    void assetChosen(const QString& name);
    void fileChosen(const QString& path);

private:
    void list(const AssetMonitor& monitor);
};

} // namespace tsumiki
