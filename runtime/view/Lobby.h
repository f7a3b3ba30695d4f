#pragma once

#include "Choices.h"
#include "Session.h"

#include <QVariant>

namespace tsumiki {

/// What the start screen and the looks screen show and change. `Start.qml` and `Looks.qml` draw it.
class Lobby : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(QString help MEMBER m_help CONSTANT)
    /// Each has a `label` and a `text`, which is typed where `isTyped` and stepped through where not.
    Q_PROPERTY(QVariantList rows READ rows NOTIFY changed)
    /// A slot, for each seat that has it. `tab` is -1 while the looks screen is closed.
    Q_PROPERTY(QStringList tabs READ tabs NOTIFY changed)
    Q_PROPERTY(int tab READ tab WRITE openTab NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    Q_PROPERTY(int option READ option WRITE choose NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    /// How many pixels of the view's bottom the looks screen hides.
    Q_PROPERTY(int covered MEMBER m_covered)

public:
    Lobby(const Project& project, Choices choices);

    const Choices& choices() const { return m_choices; }
    /// Adds the looks and, while their screen is open, the preview with the taps since the last call.
    void fill(View& view);

    QVariantList rows() const;
    Q_INVOKABLE void step(int row, int direction);
    Q_INVOKABLE void type(int row, const QString& text);

    QStringList tabs() const;
    int tab() const { return m_tab; }
    void openTab(int tab);
    void openSlot(const QString& slot);
    QStringList options() const;
    int option() const;
    void choose(int option);
    QString description() const;
    Q_INVOKABLE void tap(double x, double y) { m_taps << QPointF(x, y); }

Q_SIGNALS:
    void changed();

private:
    struct Row {
        QString label;
        QString text;
        std::function<void(Choices&, int direction)> step = {};
        QString Choices::*typed = nullptr;
    };

    std::vector<Row> listRows() const;
    Json offered() const;

    Json m_meta;
    QString m_title;
    QString m_help;
    Choices m_choices;
    std::vector<std::pair<std::string, int>> m_tabs;
    int m_tab = -1;
    int m_covered = 0;
    QList<QPointF> m_taps;
};

} // namespace tsumiki
