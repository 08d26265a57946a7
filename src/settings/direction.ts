const rightToLeft = /^(?:Adlm|Arab|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa)$/

/** Whether a language, such as `he` or `pa-PK`, is written from the right. */
export function isRightToLeft(language: string): boolean {
  return language !== 'en' && rightToLeft.test(new Intl.Locale(language).maximize().script ?? '')
}
