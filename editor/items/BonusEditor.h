#pragma once

#include "editor/widgets/SettingsForm.h"

class QMenu;
class QVBoxLayout;

namespace tsumiki {

/// A row for each bonus of the item in a form, with a menu that has the player's numbers go by it.
class BonusEditor : public QWidget {
    Q_OBJECT

public:
    explicit BonusEditor(SettingsForm& form);

    void showBonuses();

private:
    QWidget* createRow(const QString& bonus);
    QMenu* createMenu(const QString& bonus);
    void askForBonus();

    SettingsForm& m_form;
    QVBoxLayout* m_rows;
    QLabel* m_unread;
    QStringList m_names;
    /// One for each of the names.
    QList<QWidget*> m_shown;
};

} // namespace tsumiki
