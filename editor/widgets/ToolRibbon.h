#pragma once

#include <QWidget>

#include <functional>

namespace tsumiki {

/// Buttons in named groups, each with a word under its icon. Groups that do not fit go to a second row, and where two
/// rows are not enough the buttons give up their words.
class ToolRibbon : public QWidget {
    Q_OBJECT

public:
    /// `labelOf` gives an action's word, and is asked again whenever the action changes.
    explicit ToolRibbon(std::function<QString(const QAction&)> labelOf, QWidget* parent = nullptr);

    void addGroup(const QString& name, const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;

private:
    class Button;
    struct Group {
        QString name;
        QList<Button*> buttons;
        QRect area = {};
    };

    void arrange();
    /// Returns how many rows that took.
    int place(bool showsLabels);

    std::function<QString(const QAction&)> m_labelOf;
    std::vector<Group> m_groups;
};

} // namespace tsumiki
