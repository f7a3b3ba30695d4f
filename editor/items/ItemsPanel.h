#pragma once

#include "editor/document/Document.h"
#include "project/actions/EventOwner.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace tsumiki {

class TablePane;

/// The Items tab: a page each for the items, the quests and the numbers of the game's menu.
class ItemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ItemsPanel(Document& document, QWidget* parent = nullptr);

    /// The caller owns it.
    QWidget* inspector() const;
    /// An item's or a quest's. It is showing.
    void select(const QString& variable);
    void showNumber(int index);

Q_SIGNALS:
    void eventsWanted(const tsumiki::EventOwner& owner, const std::string& part);

private:
    void addItemsPage();
    void addQuestsPage();
    void addNumbersPage();
    void addPage(const QString& title, QWidget* page, QWidget* inspector);
    QAction* createReadyMadeMenu();

    Document& m_document;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QStackedWidget* m_inspectors;
    TablePane* m_items = nullptr;
    TablePane* m_quests = nullptr;
    TablePane* m_numbers = nullptr;
};

} // namespace tsumiki
