#include "editor/problems/ProblemTally.h"

#include "editor/widgets/Notice.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace tsumiki {

ProblemTally::ProblemTally(QWidget* parent) : QWidget(parent), m_errors(new QToolButton), m_warnings(new QToolButton)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto& [button, name, severity] :
         {std::tuple(m_errors, "errorCount", Severity::Error), {m_warnings, "warningCount", Severity::Warning}}) {
        button->setObjectName(name);
        button->setIcon(iconOf(severity));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        // The status bar keeps its height when they come and go.
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, &ProblemTally::clicked);
    }
    setCounts(0, 0);
}

void ProblemTally::setCounts(int errors, int warnings)
{
    m_errors->setText(tr("%n error(s)", nullptr, errors));
    m_errors->setVisible(errors > 0);
    m_warnings->setText(tr("%n warning(s)", nullptr, warnings));
    m_warnings->setVisible(warnings > 0);
}

} // namespace tsumiki
