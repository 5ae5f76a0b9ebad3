# The checker of certificates.
