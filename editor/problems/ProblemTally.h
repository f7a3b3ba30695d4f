#pragma once

#include <QWidget>

class QToolButton;

namespace tsumiki {

/// How many errors and how many warnings there are, for the status bar. It shows neither while there is none.
class ProblemTally : public QWidget {
    Q_OBJECT

public:
    explicit ProblemTally(QWidget* parent = nullptr);

    void setCounts(int errors, int warnings);

Q_SIGNALS:
    void clicked();

private:
    QToolButton* m_errors;
    QToolButton* m_warnings;
};

} // namespace tsumiki
