#pragma once

#include <QString>

#include <stdexcept>

namespace defilade {

/// The one way that work fails: a translated sentence for the user that names the cause.
class Error : public std::runtime_error {
public:
    /// For the few that a dialog can help with.
    enum class Cause { Other, MissingSystem };

    explicit Error(const QString& message, Cause cause = Cause::Other)
        : std::runtime_error(message.toStdString()), m_cause(cause)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// Runs `work`, and puts `subject` (a file, an option, a line) before any error that it raises.
template <typename Work>
auto concerning(const QString& subject, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(subject + QStringLiteral(": ") + error.message(), error.cause());
    }
}

} // namespace defilade
