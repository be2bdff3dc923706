import { i18n } from '../ui/i18n'

function firewallAdvice(): string[] {
  if (navigator.userAgent.includes('Windows'))
    return [
      i18n.t(
        'If Windows asks whether to allow Parlour, say yes. If you have missed that, open Windows Security, then Firewall & network protection, then Allow an app through firewall. Press Change settings, and tick Private for Parlour, Electron or Node.js.',
      ),
      i18n.t(
        'Windows marks a new Wi-Fi as public, which keeps phones out. If you trust this one, open Settings, then Network & internet, then its properties, and choose Private.',
      ),
    ]
  if (navigator.userAgent.includes('Mac'))
    return [
      i18n.t(
        'If macOS asks whether Parlour may use the local network or accept connections, allow it. If you have missed that, open System Settings. Look under Privacy & Security, then Local Network, and under Network, then Firewall, then Options. Parlour may be listed as Electron, node or your terminal.',
      ),
    ]
  return [
    i18n.t(
      'A firewall such as ufw or firewalld must let in the TCP port that ends the address above.',
    ),
  ]
}

/** What to try when no phone can connect. */
export function connectionAdvice(): string[] {
  return [
    i18n.t('Guest Wi-Fi often keeps devices apart. Use the main network, or a phone’s hotspot.'),
    ...firewallAdvice(),
    i18n.t('A VPN, on this computer or on the phone, can hide the room’s network. Switch it off.'),
  ]
}
