#pragma once

#include "desktop/session/Player.h"

#include <QMenu>

namespace tsumiki {

/// Whose seat, which shape of screen, which device and which language a game is played as in the studio.
class ViewpointMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewpointMenu(QWidget* parent = nullptr);

    /// The game's. Where they have changed, it is played in `first`.
    void setLanguages(const QStringList& languages, const QString& first);
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// Width over height, or 0 to fill the viewport.
    double shape() const { return m_shape; }

Q_SIGNALS:
    void changed();

private:
    QAction* addChoice(QActionGroup* group, const QString& name, const QString& text,
                       const std::function<void()>& choose);

    QStringList m_languages;
    QActionGroup* m_languageChoices;
    Viewpoint m_viewpoint;
    double m_shape = 0;
};

} // namespace tsumiki
