#pragma once

#include <QObject>

namespace tsumiki {

struct Project;

/// Makes a game's font known to Qt for as long as it exists.
class OverlayFont : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~OverlayFont() override;

    /// Returns the family that has its letters, with ours for those that it lacks.
    QString take(const Project& project);

private:
    QByteArray m_file;
    QString m_family;
    /// The font database's.
    int m_id = -1;
};

} // namespace tsumiki
