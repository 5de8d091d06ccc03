//! TLS that asks no authority about a certificate. A peer knows a daemon by its certificate's fingerprint.

use std::io;
use std::sync::Arc;

use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::crypto::{WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{ClientConfig, DigitallySignedStruct, Error, SignatureScheme};
use wargame_common::protocol::fingerprint;

/// Gives the stream, and the fingerprint of a certificate whose key the daemon has proved to hold. The caller must
/// judge that fingerprint before it sends anything.
pub async fn secure(socket: TcpStream) -> io::Result<(TlsStream<TcpStream>, String)> {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange, but it builds with nothing more than a C compiler"
    )]
    let provider = ring::default_provider();
    let verifier = Arc::new(ProofOfKey(provider.signature_verification_algorithms));
    let builder = ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
    let config =
        builder.map_err(io::Error::other)?.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth();
    let name = ServerName::from(socket.peer_addr()?.ip());
    let stream = TlsConnector::from(Arc::new(config)).connect(name, socket).await?;
    let certificate = stream.get_ref().1.peer_certificates().and_then(<[_]>::first);
    let fingerprint = fingerprint(certificate.ok_or(io::ErrorKind::InvalidData)?);
    Ok((stream, fingerprint))
}

/// Checks the handshake's signature, and asks no authority about the certificate.
#[derive(Debug)]
struct ProofOfKey(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for ProofOfKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
