#pragma once

#include "tests/support/editor/Studio.h"

namespace tsumiki {

/// Those of `area`, of the widgets in it and of their menus.
QList<QAction*> actionsIn(const QWidget& area);

/// Random input for whatever it is pointed at, and random answers to the dialogs that open. It knows widgets, and
/// nothing of what they are for. It never opens another program, closes the window, or writes outside the studio's
/// scratch folder.
class MonkeyHands : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(QDialog&)>;

    MonkeyHands(Studio& studio, quint32 seed);
    ~MonkeyHands() override;

    /// From 0 to `count` - 1.
    int roll(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    template<typename List> auto pick(const List& list) { return list[roll(std::ssize(list))]; }

    void triggerActionIn(const QWidget& area);
    /// Any that shows there, either as it is meant to be used or in any old way.
    void useWidgetIn(QWidget& area);
    /// Keys, or a drag with any button.
    void fumble(QWidget& widget);
    void fumble(QWindow& view);

    /// Until the next `settle`, dialogs get this answer rather than a random one.
    void answerWith(Answer answer) { m_answer = std::move(answer); }
    /// Fills in what a dialog asks for, and accepts it. `path` is for one that asks for a file.
    void agree(QDialog& dialog, const QString& path = {});
    /// Lets the studio do what it has queued, and chooses from any menu that is open.
    void settle();

private Q_SLOTS:
    void ignoreUrl(const QUrl&) {}

private:
    void operate(QWidget& widget);
    template<typename Target> void fumbleWith(Target& target);
    void chooseFrom(QWidget& popup);
    void answer();

    Studio& m_studio;
    QRandomGenerator m_random;
    Answer m_answer;
    QTimer m_answerTimer;
};

} // namespace tsumiki
