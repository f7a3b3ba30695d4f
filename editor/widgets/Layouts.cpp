#include "editor/widgets/Layouts.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Notice.h"

#include <QBoxLayout>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace tsumiki {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // A long word must not widen the panel.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setMargin(5);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* problemLabel()
{
    return new Notice(Severity::Error, "problem");
}

QWidget* column(std::initializer_list<QWidget*> widgets, QWidget* stretched)
{
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, widget == stretched ? 1 : 0);
    return pane;
}

QWidget* headingRow(const QString& text, const QList<QAction*>& actions)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(headingLabel(text), 1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        layout->addWidget(button);
    }
    return row;
}

QToolBar* toolRow(const QList<QAction*>& actions)
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    addAll(bar, actions);
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        if (button->defaultAction() && QMenu::menuInAction(button->defaultAction()))
            button->setPopupMode(QToolButton::InstantPopup);
    }
    return bar;
}

QWidget* emptyPane(const QString& text, QWidget* button)
{
    QLabel* label = hintLabel(text);
    label->setAlignment(Qt::AlignCenter);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->addStretch();
    layout->addWidget(label);
    layout->addWidget(button, 0, Qt::AlignCenter);
    layout->addStretch();
    return pane;
}

QWidget* sideBySide(QWidget* left, QWidget* right, int leftPercent)
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({100 * leftPercent, 100 * (100 - leftPercent)});
    return splitter;
}

QWidget* scrolling(QWidget* content)
{
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    // Tab goes to what is inside, and that scrolls into view.
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    return scroll;
}

void fillWith(QWidget* parent, QWidget* content)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->addWidget(content);
}

} // namespace tsumiki
