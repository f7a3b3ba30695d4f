#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <deque>

namespace tsumiki {

/// The figures of the developer overlay, averaged over the last second.
class FrameStatistics {
    Q_DECLARE_TR_FUNCTIONS(tsumiki::FrameStatistics)

public:
    struct Sample {
        double seconds = 0; ///< Since the frame before.
        int ticks = 0;
        double rulesMilliseconds = 0;
        double scriptMilliseconds = 0;
        double drawMilliseconds = 0;
        qsizetype drawCalls = 0;
        qsizetype triangles = 0;
        QStringList uploads = {}; ///< The names of the textures whose pixels were sent.
    };

    void add(const Sample& sample);
    QString text() const;

private:
    std::deque<Sample> m_samples;
    double m_windowSeconds = 0;
    double m_matchSeconds = 0;
    /// The textures that were uploaded nearly every frame for a second, within the match's first 20.
    QStringList m_restless;
};

} // namespace tsumiki
