#pragma once

#include "editor/importing/AssetMonitor.h"

#include <QWidget>

namespace tsumiki {

/// For the status bar: how much of its budget the game uses, and once a small one is full, the way to a large one.
class BudgetStatus : public QWidget {
    Q_OBJECT

public:
    explicit BudgetStatus(AssetMonitor& monitor, QWidget* parent = nullptr);
};

} // namespace tsumiki
