#pragma once

#include <QWidget>

class QListWidget;

namespace tsumiki {

/// What the studio shows with no project open: the templates as pictures, and recent projects.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void setRecentProjects(const QStringList& folders);

Q_SIGNALS:
    void templateChosen(const QString& name);
    void projectChosen(const QString& folder);
    void openRequested();

private:
    QListWidget* m_recent;
};

} // namespace tsumiki
