#include "editor/items/ItemsPanel.h"

#include "editor/items/ItemForm.h"
#include "editor/items/TablePane.h"
#include "editor/library/ReadyMadeItems.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/WhileShown.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace tsumiki {
namespace {

/// The form of the current row of `table`, over a hint.
template<typename Record> QWidget* formForRow(Document& document, TablePane* table, const QString& hint)
{
    auto* form = new SettingsForm(document);
    form->addSection(describedFields<Record>(), Section::General);
    form->hide();
    QObject::connect(table, &TablePane::currentChanged, form, [table, form] {
        form->setRoot(table->currentPointer());
        form->setVisible(table->currentPointer().has_value());
    });
    auto* rest = new QWidget;
    return column({form, hintLabel(hint), rest}, rest);
}

} // namespace

ItemsPanel::ItemsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_tabs(new QTabBar),
      m_pages(new QStackedWidget),
      m_inspectors(new QStackedWidget)
{
    m_tabs->setObjectName("itemPages");
    m_tabs->setAccessibleName(tr("Lists"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    addItemsPage();
    addQuestsPage();
    addNumbersPage();

    auto* translations = new QCheckBox(tr("All languages"));
    translations->setObjectName("allLanguages");
    translations->setToolTip(tr("Show a column for each of the game's languages"));
    const auto offerTranslations
        = whileShown(this, [=, this] { translations->setVisible(m_document.languages().size() > 1); });
    for (const auto signal : {&Document::opened, &Document::filesChanged})
        connect(&document, signal, this, offerTranslations);
    auto* heading = new QWidget;
    auto* layout = new QHBoxLayout(heading);
    layout->setContentsMargins(6, 4, 6, 0);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(translations);
    offerTranslations();
    fillWith(this, column({heading, m_pages}, m_pages));
    for (RecordView* view : findChildren<RecordView*>())
        connect(translations, &QCheckBox::toggled, view, &RecordView::showTranslations);
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, m_inspectors, &QStackedWidget::setCurrentIndex);
}

QWidget* ItemsPanel::inspector() const
{
    return m_inspectors;
}

void ItemsPanel::select(const QString& variable)
{
    const bool isQuest = m_document.project().settings.quests.contains(variable);
    m_tabs->setCurrentIndex(isQuest ? 1 : 0);
    (isQuest ? m_quests : m_items)->select(variable);
}

void ItemsPanel::showNumber(int index)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(m_numbers));
    m_numbers->view().goTo(index);
}

void ItemsPanel::addItemsPage()
{
    m_items = new TablePane(m_document, itemTable(),
                            {"items", tr("Items"), tr("Add an item"),
                             tr("An item is something that the player carries, such as a potion, a sword or a key. Add "
                                "one, take one from Ready-made, or paste rows from a spreadsheet.")},
                            {createReadyMadeMenu()});
    auto* form = new ItemForm(m_document);
    QWidget* hint
        = hintLabel(tr("To hand an item out, add the action \"Give an item\" to an event, or tick it in a shop."));
    auto* rest = new QWidget;
    addPage(tr("Items"), m_items, column({form, hint, rest}, rest));
    form->hide();
    connect(m_items, &TablePane::currentChanged, form, [this, form] {
        form->showItem(m_items->currentVariable());
        form->setHidden(m_items->currentVariable().isEmpty());
    });
    connect(form, &ItemForm::eventsWanted, this, &ItemsPanel::eventsWanted);
    connect(&m_items->view(), &RecordView::actionsWanted, this, [this](int row) {
        Q_EMIT eventsWanted({EventOwner::Sort::Item, m_items->view().records().rows()[row].variable}, {});
    });
}

void ItemsPanel::addQuestsPage()
{
    m_quests = new TablePane(m_document, questTable(),
                             {"quests", tr("Quests"), tr("Add a quest"),
                              tr("A quest tells the player what to do next. It shows in the game's menu from its first "
                                 "step on.")});
    auto* steps = new TablePane(m_document, stepTable({}),
                                {"steps", tr("Steps"), tr("Add a step"),
                                 tr("Write a line for each step of this quest. At the last one, it is done.")});
    auto* page = new QSplitter(Qt::Vertical);
    page->setChildrenCollapsible(false);
    page->addWidget(m_quests);
    page->addWidget(steps);
    page->setFocusProxy(m_quests);
    page->setSizes({4000, 5000});
    addPage(tr("Quests"), page,
            formForRow<Quest>(m_document, m_quests,
                              tr("To go to a step, add the action \"Move a quest on\" to an event. Events go by a "
                                 "step's number, so check them when you reorder the steps.")));
    connect(m_quests, &TablePane::currentChanged, steps, [this, steps] {
        steps->view().records().setTable(stepTable(m_quests->currentVariable()));
        steps->setVisible(!m_quests->currentVariable().isEmpty());
    });
}

void ItemsPanel::addNumbersPage()
{
    m_numbers = new TablePane(m_document, numberTable(),
                              {"numbers", tr("Numbers in the menu"), tr("Add a number"),
                               tr("The game's menu can show numbers, such as the level or the strength of an attack. "
                                  "Each has a label, and a variable or an expression.")});
    addPage(tr("Numbers in the menu"), m_numbers,
            formForRow<MenuNumber>(m_document, m_numbers, tr("Players see these in the game's menu, in this order.")));
}

void ItemsPanel::addPage(const QString& title, QWidget* page, QWidget* inspector)
{
    m_tabs->addTab(title);
    m_pages->addWidget(page);
    m_inspectors->addWidget(scrolling(inspector));
}

QAction* ItemsPanel::createReadyMadeMenu()
{
    auto* menu = new QMenu(tr("Ready-made"), this);
    decorate(menu->menuAction(), "recipes", {});
    menu->menuAction()->setObjectName("ready-made-items");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        PictureIcons icons(m_document.project(), RecordModel::kIconSide);
        for (const auto& [variable, item] : readyMadeItems()) {
            QAction* action = menu->addAction(icons[item.icon.value_or(QString())], item.name.shown());
            action->setObjectName("item-" + variable);
            connect(action, &QAction::triggered, this, [this, wanted = variable] {
                QString own;
                m_document.editProject([&](Project& project) { own = borrowItem(project, wanted); }, tr("Add an item"));
                m_items->select(own);
            });
        }
    });
    return menu->menuAction();
}

} // namespace tsumiki
