#pragma once

#include "editor/widgets/GamePictures.h"

#include <QWidget>

class QListWidget;

namespace tsumiki {

/// What the studio shows with no project open: the templates as pictures, and recent projects, each as it looks before
/// a match.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void setRecentProjects(const QStringList& folders);

Q_SIGNALS:
    void templateChosen(const QString& name);
    void projectChosen(const QString& folder);
    void projectForgotten(const QString& folder);
    void openRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void requestThumbnails();

    QListWidget* m_recent;
    GamePictures m_pictures;
};

} // namespace tsumiki
