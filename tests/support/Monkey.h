#pragma once

#include "Studio.h"

namespace tsumiki {

/// Works a studio at random: its menus, every widget that shows, the viewports, and the dialogs that those open. It
/// stays inside the project, so it never picks a file, opens another program or closes the window.
class Monkey : public QObject {
    Q_OBJECT

public:
    Monkey(Studio& studio, quint32 seed);
    ~Monkey() override;

    void act();

private Q_SLOTS:
    void ignoreUrl(const QUrl&) {}

private:
    template<typename List> auto pick(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }
    void triggerAction();
    void editMap();
    void useWidgetIn(QWidget& window);
    template<typename Target> void use(Target& target);
    void answer();

    Studio& m_studio;
    QRandomGenerator m_random;
    QTimer m_answerTimer;
};

} // namespace tsumiki
