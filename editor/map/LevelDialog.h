#pragma once

#include "importers/levels/LevelImport.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace tsumiki {

/// Asks what an imported level is to be called, and which of its layers are walls.
class LevelDialog : public QDialog {
    Q_OBJECT

public:
    LevelDialog(const Project& project, const Levels& levels, QWidget* parent);

    LevelOptions options() const;

private:
    QLineEdit* m_name;
    QListWidget* m_walls;
};

} // namespace tsumiki
