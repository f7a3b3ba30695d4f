#pragma once

#include <QList>
#include <QPointF>

#include <algorithm>

namespace tsumiki {

/// Tells a leak, which comes with every round, from a cache that fills once or garbage that comes and goes.
class Growth {
public:
    void note(qint64 round, qint64 bytes)
    {
        m_samples << QPointF(static_cast<double>(round), static_cast<double>(bytes));
    }

    /// The median of the slopes between all pairs of samples, which a few wild ones do not move.
    double bytesPerRound() const
    {
        QList<double> slopes;
        for (qsizetype last = 1; last < m_samples.size(); ++last) {
            for (const QPointF& earlier : m_samples.first(last))
                slopes << (m_samples[last].y() - earlier.y()) / (m_samples[last].x() - earlier.x());
        }
        std::sort(slopes.begin(), slopes.end());
        return slopes.at(slopes.size() / 2);
    }

private:
    QList<QPointF> m_samples;
};

} // namespace tsumiki

/// Also prints it, for the record of a soak.
#define VERIFY_GROWS_UNDER(growth, limit)                                                                              \
    do {                                                                                                               \
        const double measured = (growth).bytesPerRound();                                                              \
        qInfo("%s grows by %.0f bytes a round", #growth, measured);                                                    \
        QVERIFY(measured < (limit));                                                                                   \
    } while (false)
