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

/// `problems`, and beside it the way to a large game for as long as a small one is over a total.
QWidget* withLargeOffer(QWidget* problems, AssetMonitor& monitor);

} // namespace tsumiki
