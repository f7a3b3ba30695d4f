#pragma once

#include <QFrame>
#include <QPointer>

class QComboBox;
class QLineEdit;
class QListView;

namespace tsumiki {

/// The list of a combo box, under a field that narrows it. Choosing is announced by the box, as from its own list.
class ChoicePopup : public QFrame {
public:
    /// It deletes itself once it is closed.
    static void open(QComboBox& box, const QString& typed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Matches;

    explicit ChoicePopup(QComboBox& box);

    void place();
    void narrow();
    void choose(const QModelIndex& match);

    QPointer<QComboBox> m_box;
    Matches* m_matches;
    QLineEdit* m_words;
    QListView* m_list;
};

} // namespace tsumiki
