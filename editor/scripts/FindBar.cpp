#include "editor/scripts/FindBar.h"

#include "editor/scripts/CodeEdit.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace tsumiki {

FindBar::FindBar(CodeEdit& code)
    : m_code(code),
      m_wanted(new QLineEdit),
      m_replacement(new QLineEdit),
      m_matchesCase(new QCheckBox(tr("Match case"))),
      m_count(new QLabel)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    const auto addField = [&](QLineEdit* field, const char* name, const QString& text, int row) {
        field->setObjectName(name);
        field->setPlaceholderText(text);
        field->setAccessibleName(text);
        grid->addWidget(field, row, 0);
    };
    const auto addButton
        = [&](const char* name, const QString& text, int row, int column, int span, const std::function<void()>& act) {
              auto* button = new QToolButton;
              button->setDefaultAction(makeAction(button, name, text));
              button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
              connect(button, &QToolButton::triggered, this, act);
              grid->addWidget(button, row, column, 1, span);
          };
    addField(m_wanted, "wanted", tr("Find"), 0);
    addField(m_replacement, "replacement", tr("Replace with"), 1);
    addButton("up", tr("Previous"), 0, 1, 1, [this] { find(Way::Back); });
    addButton("down", tr("Next"), 0, 2, 1, [this] { find(Way::Forward); });
    grid->addWidget(m_matchesCase, 0, 3);
    addButton("hide", tr("Close"), 0, 4, 1, [this] { hide(); });
    addButton("replace", tr("Replace"), 1, 1, 2, [this] { replace(); });
    addButton("replace-all", tr("Replace all"), 1, 3, 1, [this] { replaceAll(); });
    grid->addWidget(m_count, 1, 4);
    connect(m_wanted, &QLineEdit::textEdited, this, [this] { find(Way::Again); });
    connect(m_wanted, &QLineEdit::returnPressed, this, [this] {
        find(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? Way::Back : Way::Forward);
    });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replace);
    connect(m_matchesCase, &QCheckBox::toggled, this, [this] { find(Way::Again); });
    hide();
}

void FindBar::open()
{
    if (m_code.hasSelectedText())
        m_wanted->setText(m_code.selectedText().section('\n', 0, 0));
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return event->ignore();
    hide();
    m_code.setFocus();
}

void FindBar::find(Way way)
{
    int line = 0;
    int index = 0;
    const long start
        = m_code.SendScintilla(way == Way::Forward ? CodeEdit::SCI_GETSELECTIONEND : CodeEdit::SCI_GETSELECTIONSTART);
    m_code.lineIndexFromPosition(static_cast<int>(start), &line, &index);
    m_code.findFirst(m_wanted->text(), false, m_matchesCase->isChecked(), false, true, way != Way::Back, line, index);
    m_count->setText(
        m_wanted->text().isEmpty() ? QString() : QString::number(m_code.text().count(m_wanted->text(), sensitivity())));
}

void FindBar::replace()
{
    if (m_code.hasSelectedText() && m_code.selectedText().compare(m_wanted->text(), sensitivity()) == 0) {
        Q_EMIT replacing();
        m_code.replaceSelectedText(m_replacement->text());
    }
    find(Way::Forward);
}

void FindBar::replaceAll()
{
    if (m_wanted->text().isEmpty())
        return;
    Q_EMIT replacing();
    m_code.changeTextTo(m_code.text().replace(m_wanted->text(), m_replacement->text(), sensitivity()));
    find(Way::Forward);
}

Qt::CaseSensitivity FindBar::sensitivity() const
{
    return m_matchesCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

} // namespace tsumiki
