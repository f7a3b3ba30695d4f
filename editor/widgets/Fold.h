#pragma once

#include <QWidget>

class QToolButton;

namespace tsumiki {

/// A heading that shows and hides what is under it when it is clicked. It is closed at first.
class Fold : public QWidget {
    Q_OBJECT

public:
    /// `name` is the heading's object name.
    Fold(const QString& name, const QString& title, QWidget* content);

    void setTitle(const QString& title);
    void setOpen(bool isOpen);

private:
    QToolButton* m_heading;
};

} // namespace tsumiki
