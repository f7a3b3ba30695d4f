#include "editor/widgets/Fold.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Layouts.h"

#include <QStyleOptionToolButton>
#include <QToolButton>

namespace tsumiki {
namespace {

/// Its arrow says that it is open, so it does not look pressed.
class FoldHeading : public QToolButton {
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->state.setFlag(QStyle::State_On, false);
    }
};

} // namespace

Fold::Fold(const QString& name, const QString& title, QWidget* content) : m_heading(new FoldHeading)
{
    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setObjectName(name);
    m_heading->setCheckable(true);
    m_heading->setAutoRaise(true);
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fillWith(this, column({m_heading, content}, nullptr));
    const auto showOpen = [this, content](bool isOpen) {
        m_heading->setIcon(icon(isOpen ? "fold-open" : "fold-closed"));
        content->setVisible(isOpen);
    };
    connect(m_heading, &QToolButton::toggled, this, showOpen);
    showOpen(false);
    setTitle(title);
}

void Fold::setTitle(const QString& title)
{
    m_heading->setText(escapeMnemonics(title));
}

void Fold::setOpen(bool isOpen)
{
    m_heading->setChecked(isOpen);
}

} // namespace tsumiki
